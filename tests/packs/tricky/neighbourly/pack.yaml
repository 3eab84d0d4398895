optional_depends: [core, absent]
