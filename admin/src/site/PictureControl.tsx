import type { PictureName } from '@contract/branding.ts';
import { Box, Button, FormHelperText, FormLabel } from '@mui/material';
import { useRef, type ReactElement } from 'react';
import { api, call, formOf } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { common } from '../i18n/common.ts';
import { Row } from '../ui/page.tsx';
import { PICTURE_HINTS, PICTURE_NAMES, t } from './texts.ts';

const SHAPES = { logo: { most: 256, type: 'image/png' }, home: { most: 960, type: 'image/jpeg' } };

/** A phone's photo is too heavy for a page, and says where it was taken. */
async function shrunk(file: File, { most, type }: (typeof SHAPES)[PictureName]): Promise<Blob> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, most / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d')!;
  // JPEG would turn what is transparent black.
  pen.fillStyle = type === 'image/jpeg' ? '#fff' : 'transparent';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), type, 0.75));
}

/** It saves at once, apart from the form around it. */
export function PictureControl({ name, url }: { name: PictureName; url: string | null }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const params = { path: { name } };
  const change = useAction(
    async (file: File | null) =>
      call(
        file
          ? api.PUT('/api/admin/pictures/{name}', {
              params,
              body: { file: '' },
              bodySerializer: formOf({ file: await shrunk(file, SHAPES[name]) }),
            })
          : api.DELETE('/api/admin/pictures/{name}', { params }),
      ),
    { inline: true, failure: t.pictureFailed },
  );
  return (
    <Box role="group" aria-label={PICTURE_NAMES[name]}>
      <FormLabel component="div" sx={{ typography: 'body2', mb: 0.5 }}>
        {PICTURE_NAMES[name]}
      </FormLabel>
      <Row>
        <Button variant="outlined" disabled={change.isPending} onClick={() => input.current?.click()}>
          {url ? t.replace : t.upload}
        </Button>
        {url && (
          <Button color="error" disabled={change.isPending} onClick={() => change.run(null)}>
            {common.remove}
          </Button>
        )}
      </Row>
      <FormHelperText error={Boolean(change.error)}>{change.error ?? PICTURE_HINTS[name]}</FormHelperText>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={({ target }) => {
          if (target.files?.[0]) change.run(target.files[0]);
          target.value = '';
        }}
      />
    </Box>
  );
}
