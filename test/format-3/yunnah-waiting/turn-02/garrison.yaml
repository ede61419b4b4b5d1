turn: 2
same-deployment: true
if-attacked: defend
