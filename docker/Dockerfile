# The API alone, for a Neo4j at NEO4J_URI. Build from the repository's root: docker build -f docker/Dockerfile .
FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY graphapi graphapi
COPY loaders loaders
RUN python -m venv /opt/graphapi && /opt/graphapi/bin/pip install --no-cache-dir ".[parquet]"

FROM python:3.12-slim
RUN useradd --create-home --uid 10001 graphapi
COPY --from=build /opt/graphapi /opt/graphapi
ENV PATH=/opt/graphapi/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/graphapi
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=4)"]
ENTRYPOINT ["graphapi"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
