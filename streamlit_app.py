"""`streamlit run streamlit_app.py` starts Card Trainer. See docs/streamlit.md for its settings."""

from contextlib import suppress

import streamlit as st

from trainer.app.server.start import app_arguments
from trainer.cli.serve import site_from_environment

if __name__ == "__main__":  # `streamlit run` imports this file, because it finds an st.App in it
    raise SystemExit("Start this file with: streamlit run streamlit_app.py")

with suppress(FileNotFoundError):
    st.secrets.to_dict()  # reading them puts them in the environment
site = site_from_environment(
    st.get_option("server.address") or "0.0.0.0",
    st.get_option("server.port"),
    https=bool(st.get_option("server.sslCertFile")),
)
app = st.App(**app_arguments(site))
