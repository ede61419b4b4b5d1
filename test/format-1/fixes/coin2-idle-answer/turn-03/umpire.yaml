redeploy: {orange: {hill: vale}}
