"""The pages of /teach, and what they share with the learners' side, /class."""
