import { lookAlikes } from '../../src/campaign/folder/look-alikes';

test.each([
  'red (1).yaml',
  'red-2.yml',
  'red 2.yaml',
  'red - Copy.yaml',
  'Copy of red.yaml',
  "red (Ann's conflicted copy 2027-01-02).yaml",
  'red.sync-conflict-20270102-101500-ABCDEFG.yaml',
  'red-LAPTOP.yaml',
  '.red.yaml.icloud',
  'red.yaml.crdownload',
  'red.yaml.txt',
  'RED.TXT',
  'red (1).txt',
  'red.docx',
  'red',
])('%s looks like red.yaml', (name) => {
  expect(lookAlikes(['red.yaml', name], 'red')).toEqual([name]);
});

test.each([
  'red.yaml~',
  '.red.yaml.swp',
  '._red.yaml',
  'briefing-red-2.md',
  'private-red-scouts.md',
  'red-receipt.txt',
  'read.txt',
  'credits.yaml',
  'report.md',
])('%s does not', (name) => {
  expect(lookAlikes(['red.yaml', name], 'red')).toEqual([]);
});

test('a mistyped name counts where the file itself is absent', () => {
  expect(lookAlikes(['oragne.yaml', 'range.png'], 'orange')).toEqual(['oragne.yaml']);
});
