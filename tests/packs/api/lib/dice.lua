-- A module, for `require` to find.
return { sides = 6 }
