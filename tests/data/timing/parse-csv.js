const csv = '17,Ada Lovelace,London,36,true\n'.repeat(80000);
setTimeout(() => console.log('deadline'), 10);
csv.split('\n').map((line) => line.split(','));
setTimeout(() => console.log('after the work'), 1);
