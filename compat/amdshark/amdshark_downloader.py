"""The later name of `shark.shark_downloader`."""

from shark.shark_downloader import (
    download_model,
    download_tf_model,
    download_tflite_model,
    download_torch_model,
)

__all__ = ["download_model", "download_tf_model", "download_tflite_model", "download_torch_model"]
