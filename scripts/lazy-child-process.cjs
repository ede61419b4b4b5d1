// Stands in for node:child_process within commander, which loads it at every start for a feature that coin does not use.
module.exports = new Proxy({}, { get: (_, name) => process.getBuiltinModule('node:child_process')[name] });
