FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir /source \
    && useradd --system fadao \
    && install -d -o fadao -m 700 /data
USER fadao
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=30s --start-period=3m CMD ["fadao", "status"]
CMD ["fadao", "run"]
