"""The server process: starting it, Streamlit's script and settings, middleware and files."""
