"""Streamlit's settings. `.streamlit/config.toml` repeats them for `streamlit run`."""

from typing import Any

CONFIG: dict[str, Any] = {
    "server.headless": True,
    "server.showEmailPrompt": False,
    "server.fileWatcherType": "none",
    "server.baseUrlPath": "",  # the app's own links and files start at the root
    # With these two on, Streamlit asks an outside host for this machine's address whenever it
    # meets a strange Origin. SecurityMiddleware checks the Origin instead.
    "server.enableCORS": False,
    "server.enableXsrfProtection": False,
    "server.maxMessageSize": 60,
    "server.maxUploadSize": 1,
    "logger.hideWelcomeMessage": True,  # it too would ask for that address
    "logger.level": "error",
    "browser.gatherUsageStats": False,
    # Lets the page ask Streamlit for a heartbeat. Only a parent frame is heard, and the
    # frame-ancestors header keeps that to this host.
    "client.allowedOrigins": ["*://*:*"],
    "client.toolbarMode": "minimal",
    "client.showErrorDetails": "none",
    "runner.postScriptGC": False,  # a collection after every tap would quadruple its time
    # An interrupted run could lose a tap, and two at once would share one Session.
    "runner.fastReruns": False,
}
