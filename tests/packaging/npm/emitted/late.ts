console.log('first');
import './lazy';
