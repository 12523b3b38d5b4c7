"""A figure says where each counter, pin or square lies, and which move a click on it makes."""
