"""Old names, until the commands that use them have been changed."""
