// tickwise: host node@24
const { applyMiddleware, combineReducers, legacy_createStore: createStore } = require('redux');
const thunk = ({ dispatch, getState }) => (next) => (action) => (typeof action === 'function' ? action(dispatch, getState) : next(action));
const users = (state = [], action) => (action.type === 'loaded' ? [...state, action.name] : state);
const pending = (state = 0, { type }) => state + (type === 'asked') - (type === 'loaded');
const store = createStore(combineReducers({ users, pending }), applyMiddleware(thunk));
store.subscribe(() => console.log(store.getState()));
const load = (name, ms) => async (dispatch) => {
  dispatch({ type: 'asked' });
  await new Promise((resolve) => setTimeout(resolve, ms));
  dispatch({ type: 'loaded', name });
};
Promise.all([store.dispatch(load('slow', 40)), store.dispatch(load('fast', 5))]).then(() => console.log('all'));
