'use strict';

module.exports = { Module: require('../../loader/module') };
