nodeOnly: true
numbersVary: true
