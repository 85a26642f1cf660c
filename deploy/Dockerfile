FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir /source \
    && useradd --system fadao \
    && install -d -o fadao -m 700 /data
COPY --chmod=755 deploy/start.sh /usr/local/bin/start-fadao
USER fadao
WORKDIR /data
VOLUME /data
CMD ["start-fadao"]
