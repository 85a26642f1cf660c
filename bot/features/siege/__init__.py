"""In a siege, everyone plays on one side against the kings."""
