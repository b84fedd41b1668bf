"""The web app, and the only code that imports Streamlit.

`pages` has a folder for each entry of the menu, `ui` the parts that they share, `runtime` one
browser tab and its requests, `server` the process, and `static` the browser's scripts and styles.
"""
