FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
    libcli11-dev libexpat1-dev libfmt-dev libhwy-dev libpcre2-dev libpugixml-dev libutf8proc-dev \
    libyaml-dev libzip-dev nlohmann-json3-dev pkgconf rapidjson-dev zip zlib1g-dev
COPY . $SRC/tenpin
WORKDIR $SRC/tenpin
COPY .clusterfuzzlite/build.sh $SRC/
