"""Gives the command the settings that `streamlit run` finds in `.streamlit/config.toml`."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

import streamlit as st
import uvicorn
from starlette.types import ASGIApp

_PACKAGE = Path(__file__).parents[2]
_ROOT = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent


def use_own_settings() -> None:
    """As variables, which outrank the files of other projects. Call it before any is read."""
    sections = tomllib.loads((_ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8"))
    # Another project's secrets would become variables too. Streamlit insists on the suffix.
    sections["secrets"] = {"files": f"{os.devnull}.toml"}
    for section, options in sections.items():
        for name, value in options.items():
            variable = re.sub("(?<=[a-z])(?=[A-Z])", "_", f"streamlit_{section}_{name}").upper()
            os.environ[variable] = " ".join(value) if isinstance(value, list) else str(value)


def uvicorn_config(app: ASGIApp, **more: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="error",
        access_log=False,
        ws_max_size=st.get_option("server.maxMessageSize") * 1_000_000,
        ws_per_message_deflate=False,  # a drawing is small, and compressing it costs time
        ws_ping_interval=30,
        ws_ping_timeout=30,
        **more,
    )


def base_path() -> str:
    """Such as `/cards`, and empty at the root."""
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
