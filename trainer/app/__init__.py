"""The Streamlit app: its pages and the card table. See docs/architecture.md."""
