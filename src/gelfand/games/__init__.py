"""Any game in the form that the program plays on, the classic games, and ways to solve them."""
