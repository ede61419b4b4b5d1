turn: 1
recon: {unit: scout, target: starport}
