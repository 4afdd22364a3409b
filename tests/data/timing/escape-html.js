const page = '<p class="a">Tom & Jerry</p>'.repeat(60000);
setTimeout(() => console.log('deadline'), 8);
page.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
setTimeout(() => console.log('after the work'), 1);
