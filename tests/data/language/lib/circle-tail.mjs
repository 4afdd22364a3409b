console.log('tail');
