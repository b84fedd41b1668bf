## What the browser's scripts say. They put a size or a percentage in place of the #.

app-sending = Sending the file: #
app-receiving = Downloading: #
app-sending-stopped = The file was not sent, because you left its page.
app-too-large = That file is too large. The limit here is #.
app-not-text = That is a picture, video or sound file. Choose a file that was saved from Card Trainer.
app-unreadable = That file could not be read. Please choose it again.
app-download-stopped = The download was cut off. Please try again.
