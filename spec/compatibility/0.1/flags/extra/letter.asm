LETTER = 'a'
