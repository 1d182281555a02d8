release: python -m stortok_bot migrate
worker: python -m stortok_bot run
