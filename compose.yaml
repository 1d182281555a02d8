# The bot with PostgreSQL. `.env` holds TELEGRAM_BOT_TOKEN, POSTGRES_PASSWORD and any other setting.
services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://stortok@database/stortok
      # Apart from the address, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
      PORT: 8080
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      - database
    init: true
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: stortok
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    volumes:
      - games:/var/lib/postgresql/data
    restart: unless-stopped

volumes:
  games:
