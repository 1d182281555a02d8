"""What happens at a table. It never learns that a request exists."""
