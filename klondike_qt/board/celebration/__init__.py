"""The win: the cards stream off the foundations into a wreath, under fireworks."""
