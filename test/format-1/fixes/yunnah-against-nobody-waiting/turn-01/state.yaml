turn: 1
initiative: 3
rebels: {cargo: 10, units: {raider: {crew: regular}, scout: {crew: regular}}}
garrison: {credits: 100000, units: {anvil: {crew: regular}, hammer: {crew: regular}}}
