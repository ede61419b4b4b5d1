strikes: {strike-1: {target: starport, units: [raider, scout]}}
