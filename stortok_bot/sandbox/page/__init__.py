"""A web page that shows a sandbox's chats and lets one visitor act for everyone in them."""
