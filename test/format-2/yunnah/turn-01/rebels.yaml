turn: 1
recon: {unit: locust, target: geothermal-plant}
informant: pr-building
