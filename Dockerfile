FROM python:3.11-slim AS build
RUN python -m venv /opt/stortok
WORKDIR /src
COPY requirements.txt .
RUN /opt/stortok/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/stortok/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/stortok /opt/stortok
RUN useradd --uid 10001 stortok && install -d -o stortok -m 700 /data
USER stortok
# Without DATABASE_URL the SQLite file is here, and the bot starts only if this is a mounted volume.
WORKDIR /data
ENV PATH=/opt/stortok/bin:$PATH PORT=8080 IN_STORTOK_IMAGE=1
HEALTHCHECK --timeout=10s --start-period=30s CMD no_proxy=127.0.0.1 \
    python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:$PORT/healthz')"
# No ENTRYPOINT: Dokku would pass it each line of the Procfile as arguments.
CMD ["stortok", "run"]
