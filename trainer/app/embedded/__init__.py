"""A puzzle in anyone's Streamlit page."""
