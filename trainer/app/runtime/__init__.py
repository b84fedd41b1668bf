"""What a page runs in: the Site of all visitors, a tab's Session, and one Visit."""
