# Two targets: `cpu` serves the models with ONNX Runtime, and `cuda` adds torch, to serve on a GPU
# and to retrain. torch brings its own CUDA libraries, so both start from the slim image.
FROM python:3.14-slim AS tools
# mwparserfromhell has no wheel, and builds its C tokenizer.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev \
    && rm -r /var/lib/apt/lists/* \
    && pip install --no-cache-dir uv
ENV UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 VIRTUAL_ENV=/opt/factdesk
WORKDIR /source
COPY pyproject.toml requirements-dev.txt ./
RUN uv venv "$VIRTUAL_ENV" \
    && uv pip install --constraints requirements-dev.txt --requirements pyproject.toml --extra servers

FROM tools AS cpu-packages
COPY . .
RUN uv pip install --no-deps .

FROM tools AS cuda-packages
RUN uv pip install --constraints requirements-dev.txt --requirements pyproject.toml --extra train
COPY . .
RUN uv pip install --no-deps .

FROM python:3.14-slim AS base
RUN useradd --uid 10001 --create-home factdesk && install --directory --owner factdesk /data
ENV PATH=/opt/factdesk/bin:$PATH \
    FACTDESK_HOME=/data \
    FACTDESK_LOG_FORMAT=json \
    GUNICORN_CMD_ARGS=--bind=0.0.0.0:8000
USER 10001
WORKDIR /home/factdesk
EXPOSE 8000
CMD ["gunicorn", "--config", "python:app.gunicorn_config"]

FROM base AS cuda
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility
COPY --from=cuda-packages /opt/factdesk /opt/factdesk

FROM base AS cpu
COPY --from=cpu-packages /opt/factdesk /opt/factdesk
