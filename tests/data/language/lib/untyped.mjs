import './data.json';
