engagements: {mill: {vp: {coalition: 2}}}
