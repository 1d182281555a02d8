"""The largest facts of the notices for hosts."""

FACTS = {"chat_id": [{"chat": -(2**52)}]}
