"""The two topics of a class. They are apart, so that one vote does not redraw every phone."""


def class_topic(class_id: str) -> str:
    """For members: whatever the teacher changes."""
    return f"class {class_id}"


def answers_topic(class_id: str) -> str:
    """For the teacher: the same, and members' coming, going and answers."""
    return f"answers {class_id}"
