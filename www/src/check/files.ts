/** The files that were dropped or chosen, and which of them are taken. */

/** In bytes. A notebook may be larger than a program, since it holds pictures. */
export const LIMITS = {
  program: 500_000,
  notebook: 10_000_000,
  zip: 50_000_000,
  unzipped: 100_000_000,
  files: 500,
};

export const isHidden = (name: string) =>
  /(^|\/)(\.|__MACOSX|__pycache__|node_modules)|\/$/.test(name);

async function filesBelow(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.isFile)
    return [
      [
        entry.fullPath.slice(1),
        await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
      ],
    ];
  const [reader, files] = [
    (entry as FileSystemDirectoryEntry).createReader(),
    [] as [string, File][],
  ];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (!some.length) return files;
    for (const each of some.filter(({ name }) => !isHidden(name)))
      files.push(...(await filesBelow(each)));
  }
}

/** Call it during the event: the items are gone afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<[string, File][]> {
  const dropped = [...items].map(async (item): Promise<[string, File][]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesBelow(entry) : file ? [[file.name, file]] : [];
  });
  return (await Promise.all(dropped)).flat();
}
