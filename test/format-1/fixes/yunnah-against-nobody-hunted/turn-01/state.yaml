turn: 1
initiative: 0
rebels: {cargo: 10, units: {raider: {repair: 2}, scout: {repair: 2}}}
garrison: {credits: 100000, units: {anvil: {crew: regular}, hammer: {crew: regular}}}
