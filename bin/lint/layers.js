// An oxlint plugin that keeps the server's imports going one way. Its option lists the modules, each with its folders.
import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = `${sep}backend${sep}src${sep}`;
const DATA = /(^tables|\.queries|-rows|\.views|\.entit(y|ies))\.ts$/;
const ENTITIES = /\.entit(y|ies)\.ts$/;

/** Files at the top of a module, and its migrations, are in no layer. */
function placeOf(path) {
  const root = path.slice(0, path.lastIndexOf(SOURCE) + SOURCE.length);
  const parts = relative(root, path).split(sep);
  const folder = parts.length > 2 && parts[1] !== 'migrations' ? parts[1] : undefined;
  return { module: parts[0], folder, file: parts.at(-1) };
}

/** Why one file may not import another, if it may not. */
export function objectionTo(importer, imported, layers) {
  const [from, to] = [placeOf(importer), placeOf(imported)];
  const unlisted = [from, to].find(
    ({ module, folder }) => !layers[module] || (folder && !layers[module].includes(folder)),
  );
  if (unlisted) return `Give ${unlisted.module}/${unlisted.folder ?? ''} its place in .oxlintrc.json.`;

  if (from.module === to.module) {
    const folders = layers[from.module];
    const isLater = from.folder && folders.indexOf(to.folder) > folders.indexOf(from.folder);
    return isLater ? `${from.folder} comes before ${to.folder}, so it cannot import it.` : undefined;
  }
  const modules = Object.keys(layers);
  if (modules.indexOf(to.module) > modules.indexOf(from.module))
    return `${from.module} comes before ${to.module}, so it cannot import it. Record an event instead.`;

  // A foreign key has to name the entity that it points to.
  const isForeignKey = ENTITIES.test(from.file) && ENTITIES.test(to.file);
  return DATA.test(to.file) && !isForeignKey ? `Read ${to.module}'s data through its published.ts.` : undefined;
}

const layers = {
  meta: { schema: [{ type: 'object' }] },
  create(context) {
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const imported = resolve(dirname(context.filename), source.value);
      const message = objectionTo(context.filename, imported, context.options[0]);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'hoiban' }, rules: { layers } };
