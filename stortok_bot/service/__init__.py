"""What the bot does about each intent. Every function here runs within a transaction."""
