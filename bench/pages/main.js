// A page holds one side of one comparison, so that no side's code or garbage affects another's.
const sides = import.meta.glob('./sides/*.js');

window.load = async (name, options) => {
  window.side = await (await sides[`./sides/${name}.js`]()).default(options);
};
