import { defineComponent } from '../../core/entities/component.js';
import { Intent } from './motion.js';

/** Walks to and fro, turning at walls and ledges. It needs no automaton. */
export const Patrol = defineComponent('patrol', {}, { needs: [Intent] });
